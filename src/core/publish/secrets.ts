/** Finds the names of hidden rows in text that is about to be published. */
import type { Item } from '../compare/diff'

/** As a word of its own or its plural. Chinese and Japanese put no spaces around a word. */
function mentionOf(name: string): RegExp {
  const letter = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{N}]`
  return new RegExp(
    `(?<!${letter})${name.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')}(?:e?s)?(?!${letter})`,
    'giu',
  )
}

/** Gives the first hidden name that a text mentions. One that a public row has too is no secret. */
export function secretFinder(
  hidden: readonly Item[],
  shown: readonly Item[],
): (text: string) => string | undefined {
  const names = new Set(shown.map(({ name }) => name.toLowerCase()))
  const secrets = hidden
    .filter(({ name }) => !names.has(name.toLowerCase()))
    .map(({ name }) => ({ name, mention: mentionOf(name) }))
  return (text) =>
    secrets.find(({ mention }) => {
      if (text.search(mention) < 0) return false
      // A public "Dire Wolf" does not give a hidden "Wolf" away.
      const longer = [...names].filter((name) => name.search(mention) >= 0)
      return longer.reduce((rest, name) => rest.replace(mentionOf(name), ' '), text).search(mention) >= 0
    })?.name
}
