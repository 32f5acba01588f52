import { memoize } from '../../memo'
import { InputError, namingFile, unlessFaulty } from '../../problem'
import { decodeText } from '../encoding'
import { checkText } from '../text-checks'
import { broken, type DataNode, type Origin } from './tree'

/** The files that a linked file or folder may refer to. Paths start at the game's root, with `/` between parts. */
export interface GameFolder {
  /** The linked file or folder itself. */
  readonly chosen: string
  readonly isFolder: boolean
  /** The one name of a file, with symbolic links followed. Throws an `InputError` if it is missing or outside the root. */
  locate(path: string): string
  /** Takes what `locate` gave. */
  read(path: string): Uint8Array
  /** The files in a folder and in its subfolders, sorted. */
  list(folder: string): readonly string[]
}

/** The game as it will be once `written` has replaced some of its files. */
export function withFiles(game: GameFolder, written: ReadonlyMap<string, Uint8Array>): GameFolder {
  return { ...game, read: (path) => written.get(path) ?? game.read(path) }
}

/** The files that have a key, by that key. A `.meta` or `.uid` file stands for the one beside it. */
export function filesBy(
  game: GameFolder,
  keyOf: (path: string) => string | false | undefined,
): Map<string, string> {
  const files = new Map<string, string>()
  for (const path of game.list('')) {
    const key = unlessFaulty(() => keyOf(path))
    if (key) files.set(key, path.replace(/\.(?:meta|uid)$/, ''))
  }
  return files
}

/** A table that has no folder, such as pasted text. */
export function loneFile(name: string): GameFolder {
  const refuse = (): never => {
    throw new InputError('it is not at hand')
  }
  return { chosen: name, isFolder: false, locate: refuse, read: refuse, list: () => [] }
}

export type Parser<Parsed> = (origin: Origin, shelf: Shelf) => Parsed

/** Parses each of a game's files once, so that rows which share a value share its node. */
export class Shelf {
  private readonly kept = new Map<unknown, Map<string, unknown>>()

  constructor(
    readonly game: GameFolder,
    private readonly encoding?: string,
  ) {}

  /** What `make` gave the first time for this key. `make` must be the same function each time. */
  once<Made>(make: (key: string, shelf: Shelf) => Made, key: string = ''): Made {
    return this.keep(make, key, () => make(key, this))
  }

  parse<Parsed>(origin: Origin, parser: Parser<Parsed>): Parsed {
    return this.keep(parser, origin.path, () => parser(origin, this))
  }

  /** `path` is one that `locate` gave. A fault names the file. */
  open<Parsed>(path: string, parser: Parser<Parsed>): Parsed {
    return this.keep(parser, path, () => {
      try {
        const file = decodeText(this.game.read(path), this.encoding)
        checkText(file.text)
        return parser({ path, file }, this)
      } catch (error) {
        // A plain error, since no choice of encoding for the table would mend another file.
        throw namingFile(path, error instanceof InputError ? new InputError(error.message) : error)
      }
    })
  }

  private keep<Made>(kind: unknown, key: string, make: () => Made): Made {
    const outcome = memoize(
      memoize(this.kept, kind, () => new Map()),
      key,
      () => {
        try {
          return make()
        } catch (error) {
          if (error instanceof InputError) return error
          throw error
        }
      },
    )
    if (outcome instanceof InputError) throw new InputError(outcome.message)
    return outcome as Made
  }
}

/** A reference's target, or else a fault that says where the reference is and why it leads nowhere. */
export function referred(what: string, place: () => string, find: () => DataNode): DataNode {
  try {
    return find()
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    return broken(`refers to ${what} (${place()}), but ${error.message.replace(/\.$/, '')}`)
  }
}
