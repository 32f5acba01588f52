/** Unity's text assets: YAML documents that refer to each other by `fileID`, and to other files by `guid`. */
import { InputError } from '../../problem'
import { checkMarkupSize } from '../limits'
import { referred, type Shelf } from '../nested/game-folder'
import { reach } from '../nested/path'
import { keepingType, refuseEmpty } from '../nested/spelling'
import { lineAt, plainValue, type DataNode, type MapNode, type Origin } from '../nested/tree'
import { filesByGuid, isWholeField } from './unity-scripts'
import { yamlDocuments } from './yaml'

const MAIN_OBJECT = '11400000'
const DOCUMENT_START = /^--- !u!\d+ &(-?\d+).*$/gm
const BOOKKEEPING =
  /^(?:m_(?:ObjectHideFlags|CorrespondingSourceObject|Prefab\w+|GameObject|Enabled|Editor\w+|Script|Name)|serializedVersion|references)$/
const NOTHING = { kind: 'value', value: null } as const

export function parseUnityTree(origin: Origin, shelf: Shelf): DataNode {
  const objects = shelf.parse(origin, parseObjects)
  return objects.get(MAIN_OBJECT) ?? [...objects.values()][0]
}

function parseObjects(origin: Origin, shelf: Shelf): Map<string, MapNode> {
  checkMarkupSize(origin.file.text, 'Unity assets')
  // Unity closes a text that ends in a line break at the start of a line, where YAML does not allow it.
  const text = origin.file.text.replace(/(?<![\r\n])([\r\n]+)'(?=\r?\n|$)/g, "'$1")
  const starts = [...text.matchAll(DOCUMENT_START)]
  const objects = new Map<string, MapNode>()
  starts.forEach(({ 0: header, 1: id, index }, position) => {
    const start = index + header.length
    const body = text.slice(start, starts.at(position + 1)?.index)
    const adapt = (map: MapNode): DataNode => adapted(map, objects, () => raw, shelf)
    const document: DataNode | undefined = yamlDocuments(origin, body, start, adapt).at(0)
    const raw: DataNode | undefined =
      document?.kind === 'map' ? [...document.entries.values()].at(0) : undefined
    if (raw?.kind !== 'map') throw new InputError(`The object in line ${lineAt(text, index)} is cut short.`)
    const script = raw.entries.get('m_Script')
    const entries = new Map([...raw.entries].filter(([key]) => !BOOKKEEPING.test(key)))
    const label = String(plainValue(raw.entries.get('m_Name')) ?? '')
    objects.set(id, { ...raw, entries, label, type: script?.kind === 'link' ? script.label : undefined })
  })
  if (objects.size === 0)
    throw new InputError(
      'It is no Unity asset in text form. In Unity, set Asset Serialization to Force Text.',
    )
  return objects
}

/** A map as the game sees it: a reference, a pair, or fields under the names that they have in the script. */
function adapted(
  map: MapNode,
  objects: ReadonlyMap<string, MapNode>,
  owner: () => DataNode | undefined,
  shelf: Shelf,
): DataNode {
  const { origin, start, end, entries } = map
  // As written, since a guid can look like a number.
  const written = (key: string): string => {
    const node = entries.get(key)
    return node?.kind === 'value' ? origin.file.text.slice(node.start, node.end) : ''
  }
  const place = (): string => `${origin.path}, line ${lineAt(origin.file.text, start)}`
  const [id, guid, rid] = ['fileID', 'guid', 'rid'].map(written)
  const keys = [...entries.keys()].join()
  if (keys === 'x,y') return { kind: 'list', origin, start, end, items: [...entries.values()] }
  if (keys === 'rid' && !/^-\d$/.test(rid)) {
    const data = (): DataNode =>
      found(reach(owner() ?? map, ['references', 'RefIds', [['rid', rid]], 'data']).node)
    return { kind: 'link', target: () => referred(`the object ${rid}`, place, data) }
  }
  if (id && id !== '0' && !guid)
    return { kind: 'link', target: () => referred(`the object ${id}`, place, () => found(objects.get(id))) }
  // Scripts and assets have these types; sprites, sounds and prefabs hold no rows.
  if (id === '11500000' || (guid && written('type') === '2' && !/^(?:21|74|91)00000$/.test(id))) {
    const target = (): DataNode => {
      const path = shelf.once(filesByGuid, '.asset').get(guid)
      if (!path) throw new InputError('no .asset.meta file in the game has that guid')
      return found(shelf.open(shelf.game.locate(path), parseObjects).get(id))
    }
    return { kind: 'link', label: guid, target: () => referred(`the asset ${guid}`, place, target) }
  }
  if (id || keys === 'rid') return { ...NOTHING, origin, start, end }
  const scriptGuid = (): string | undefined => {
    const object = owner()
    const script = object?.kind === 'map' ? object.entries.get('m_Script') : undefined
    return script?.kind === 'link' ? script.label : undefined
  }
  const fields = [...entries].map(([key, node]): [string, DataNode] => {
    const field = key.replace(/^<(.+)>k__BackingField$/, '$1')
    return [field, typed(node, () => isWholeField(field, scriptGuid(), shelf))]
  })
  return { ...map, entries: new Map(fields), add: undefined }
}

function typed(node: DataNode, isWhole: () => boolean): DataNode {
  if (node.kind !== 'value' || !node.spell) return node
  const spell = keepingType(node.spell)
  return {
    ...node,
    spell(value, old) {
      refuseEmpty(value)
      if (typeof value === 'number' && !Number.isInteger(value) && /^-?\d+$/.test(old) && isWhole())
        throw new InputError('the game needs a whole number there')
      return spell(value, old)
    },
  }
}

function found(node: DataNode | undefined): DataNode {
  if (!node) throw new InputError('the file has no such object')
  return node
}
