import fc from "fast-check";
import { expect, test } from "vitest";
import { Matcher } from "../../src/redaction/matcher.ts";

test("the matcher finds just what a plain search does, also among many texts that begin alike", () => {
  const text = (minLength, maxLength) =>
    fc.string({ unit: fc.constantFrom("aaaaaaa", "a", "b"), minLength, maxLength, size: "max" });
  const property = fc.property(
    fc.array(text(6, 16), { minLength: 1, maxLength: 60, size: "max" }),
    text(0, 20),
    (texts, around) => {
      const matcher = new Matcher();
      for (const one of texts) matcher.add(one);
      const whole = texts.slice(-5).join(around);
      const expected = [...new Set(texts)].flatMap((one) =>
        Array.from(whole, (_, start) => start).flatMap((start) =>
          whole.startsWith(one, start) ? `${start} ${start + one.length}` : [],
        ),
      );
      expect(new Set(matcher.find(whole).map(({ start, end }) => `${start} ${end}`))).toEqual(new Set(expected));
    },
  );
  fc.assert(property, { seed: 7, numRuns: 100 });
});
