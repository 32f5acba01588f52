import { textWidth } from '../charts/text'

/** Breaks between words, and within one only where it is wider than a line, as Chinese and Japanese are. */
export function wrapText(text: string, fontSize: number, width: number): string[] {
  const fits = (line: string): boolean => textWidth(line.trimEnd(), fontSize) <= width
  const pieces = (text.match(/\S+/g) ?? []).flatMap((word) => (fits(word) ? `${word} ` : [...word, ' ']))
  const lines: string[] = []
  for (const piece of pieces) {
    if (lines.length > 0 && fits(lines.at(-1) + piece)) lines[lines.length - 1] += piece
    else lines.push(piece)
  }
  return lines.map((line) => line.trim())
}
