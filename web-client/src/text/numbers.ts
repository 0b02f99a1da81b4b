const usesDecimalComma = (locale?: string) => (1.5).toLocaleString(locale).includes(",");

/**
 * Reads a number as people type one: "1,5", "1 000", "1.234,5", "−3". Only "15,000" can mean two
 * things, and there the browser's language decides. NaN if it is no number.
 */
export function readNumber(typed: string, locale?: string): number {
  const text = typed
    .normalize("NFKC")
    .replace(/[\s'’]/g, "")
    .replace(/[−–]/, "-");
  const grouped = (group: string, point: string) =>
    new RegExp(`^[+-]?[1-9]\\d{0,2}([${group}]\\d{3})+([${point}]\\d*)?$`).test(text);
  const marks = text.match(/[.,]/g)?.length ?? 0;
  let plain = text.replace(",", ".");
  if (grouped(",", ".") && (marks > 1 || !usesDecimalComma(locale))) {
    plain = text.replaceAll(",", "");
  } else if (grouped(".", ",") && marks > 1) {
    plain = text.replaceAll(".", "").replace(",", ".");
  }
  const number = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(plain) ? Number(plain) : NaN;
  return Number.isFinite(number) ? number : NaN;
}
