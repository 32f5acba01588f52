/** "Hunting Rifle (old)" gives `hunting-rifle-old`, and "Épée" `epee`. Letters of other scripts are kept. */
export function slug(name: string): string {
  const letters = name
    .normalize('NFKD')
    .replace(/(?<=\p{Script=Latin})\p{M}+|['’]/gu, '')
    .normalize('NFC')
    .toLowerCase()
  return letters.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu)?.join('-') ?? ''
}
