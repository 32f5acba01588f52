import { unlessThrown } from '../../problem'
import { childOf, itemsOf } from '../../project/json'
import type { Json } from '../../project/document'

/** Plugins that come with the editor and change only what is shown. */
const FOR_SHOW = new Set([
  'AltMenuScreen',
  'AltSaveScreen',
  'ButtonPicture',
  'Community_Basic',
  'EnemyBook',
  'ItemBook',
  'MadeWithMv',
  'SimpleMsgSideView',
  'TextPicture',
  'TitleCommandPosition',
])

/** The plugins that are on and may change a battle, or null where the list cannot be read. It is never run. */
export function activePlugins(script: string): string[] | null {
  const text = script.slice(script.indexOf('[', script.indexOf('$plugins')), script.lastIndexOf(']') + 1)
  const list = unlessThrown(SyntaxError, () => JSON.parse(text) as Json)
  if (list === undefined) return null
  return itemsOf(list)
    .filter((plugin) => childOf(plugin, 'status') === true)
    .map((plugin) => String(childOf(plugin, 'name')))
    .filter((name) => !FOR_SHOW.has(name) && /\p{L}/u.test(name))
}
