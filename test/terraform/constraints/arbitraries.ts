import fc from "fast-check";

const term = fc
  .tuple(
    fc.constantFrom("", "= ", "!= ", "> ", ">=", ">= ", "< ", "<= ", "~> ", "~>"),
    fc.array(fc.nat(3), { minLength: 1, maxLength: 3 }),
  )
  .map(([operator, numbers]) => operator + numbers.join("."));

/** Valid in both dialects, over numbers from 0 to 3. */
export const constraintTexts = fc.array(term, { minLength: 1, maxLength: 2 }).map((terms) => terms.join(", "));
