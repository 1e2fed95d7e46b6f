import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  Headers,
  HttpClient,
  HttpClientError,
  HttpClientResponse,
  HttpCodes,
  MediaTypes,
  getProxyUrl,
  isHttps
} from "./chunk-KRAJNWTH.mjs";
import "./chunk-5CLEN5IW.mjs";
import "./chunk-SSILSYJ7.mjs";
export {
  Headers,
  HttpClient,
  HttpClientError,
  HttpClientResponse,
  HttpCodes,
  MediaTypes,
  getProxyUrl,
  isHttps
};
