declare module "*.fs" {
  const text: string;
  export default text;
}
