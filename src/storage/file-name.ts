/** Any text as one harmless part of a path, on every platform. */
export function fileNameFor(text: string, fallback: string): string {
  const words = text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  const name = [...words.join('-')].slice(0, 40).join('')
  const reservedOnWindows = /^(con|prn|aux|nul|com\d|lpt\d)$/
  return name === '' || reservedOnWindows.test(name) ? fallback : name
}
