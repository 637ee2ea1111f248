// build.mjs lets a script import an example as its text.
declare module "*.tex" {
  const text: string;
  export default text;
}
