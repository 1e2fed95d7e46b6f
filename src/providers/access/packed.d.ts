// The bundler writes this data beside the bundle, and the import gives its path. See scripts/aws-data.mjs.
declare module "packed:aws-data" {
  const location: string;
  export default location;
}
