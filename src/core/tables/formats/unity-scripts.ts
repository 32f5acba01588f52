/** What a game's C# scripts say of a field. An asset writes the `int` 5 and the `float` 5 alike. */
import { unlessFaulty } from '../../problem'
import { filesBy, type Shelf } from '../nested/game-folder'

const WHOLE = /^(?:u?(?:int|long|short)|s?byte|U?Int\d+)$/
/** A field or an automatic property, and any others that are declared in the same breath. */
const DECLARATION =
  /(?:\b(?:public|private|protected|internal)\s|\])\s*(\w+)\s+(\w+(?:\s*=[^,;\n]*)?(?:\s*,\s*\w+(?:\s*=[^,;\n]*)?)*)\s*[;{]/g
const COMMENTS = /\/\/.*|\/\*[^]*?\*\//g

function textOf(path: string, { game }: Shelf): string {
  return unlessFaulty(() => new TextDecoder().decode(game.read(game.locate(path)))) ?? ''
}

/** The files whose names end in `extension`, by the guid in the `.meta` file beside each. */
export function filesByGuid(extension: string, shelf: Shelf): Map<string, string> {
  const guidIn = (meta: string): string | undefined => /^guid: (\w+)/m.exec(textOf(meta, shelf))?.[1]
  return filesBy(shelf.game, (path) => path.endsWith(`${extension}.meta`) && guidIn(path))
}

function declarationsIn(path: string, shelf: Shelf): { name: string; type: string }[] {
  return [...textOf(path, shelf).replace(COMMENTS, '').matchAll(DECLARATION)].flatMap(([, type, names]) =>
    names.split(',').map((part) => ({ name: part.split('=')[0].trim(), type })),
  )
}

/**
 * Whether the field surely holds whole numbers only. The asset's own script decides; a field that it inherits, or that
 * belongs to a class of another file, is whole if every script that declares the name says so.
 */
export function isWholeField(field: string, scriptGuid: string | undefined, shelf: Shelf): boolean {
  const scripts = shelf.once(filesByGuid, '.cs')
  const typesIn = (path: string): string[] =>
    shelf.once(declarationsIn, path).flatMap(({ name, type }) => (name === field ? type : []))
  const ownScript = scripts.get(scriptGuid ?? '')
  const own = ownScript === undefined ? [] : typesIn(ownScript)
  const types = own.length > 0 ? own : [...scripts.values()].flatMap(typesIn)
  return types.length > 0 && types.every((type) => WHOLE.test(type))
}
