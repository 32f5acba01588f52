/** Finds and reads the files of an RPG Maker game. None of them is run, and none outside the game is read. */
import { join, resolve, dirname, basename } from 'node:path'
import type { GameFiles } from '../core/games/game'
import { mapFile, TABLE_NAMES } from '../core/games/rpg-maker/database'
import { InputError } from '../core/problem'
import type { Json } from '../core/project/document'
import { childOf, isJsonObject, itemsOf } from '../core/project/json'
import { LIMITS } from '../core/project/limits'
import { isInside, isLink, kindOf, readText, realPath } from './files'
import { parseQuickly } from './parse-quickly'

/** Either one marks a game, so that a game which lacks the other gets an error that names the missing file. */
const TELLTALE_FILES = ['System.json', 'Troops.json']

/** The data folder of the game at `path`, which may be that folder itself. Null where there is no game. */
export async function findGame(path: string): Promise<string | null> {
  for (const folder of [join(path, 'data'), join(path, 'www', 'data'), path])
    for (const file of TELLTALE_FILES) if ((await kindOf(join(folder, file))) === 'file') return folder
  return null
}

/** `folder` is what `findGame` gave. A file that is not there is left out, for the translation to judge. */
export async function readGame(folder: string): Promise<GameFiles> {
  const root = await realPath(
    basename(resolve(folder)).toLowerCase() === 'data' ? dirname(resolve(folder)) : folder,
  )
  const textOf = async (file: string): Promise<string | null> => {
    if (!(await kindOf(file)) && !(await isLink(file))) return null
    if (isInside(root, await realPath(file).catch(() => root))) return readText(file)
    throw new InputError(`${file} is a link that leads outside the game's folder. Put the file itself there.`)
  }
  const json = new Map<string, Json>()
  const read = async (name: string, keep = (value: Json): Json => value): Promise<void> => {
    const text = await textOf(join(folder, name))
    if (text?.trim() === '')
      throw new InputError(
        `${join(folder, name)} is empty. Save the game again in its editor, or restore the file.`,
      )
    if (text !== null) json.set(name, keep(parseQuickly(text, join(folder, name))))
  }
  for (const name of ['System', ...TABLE_NAMES, 'MapInfos']) await read(`${name}.json`)
  const maps = itemsOf(json.get('MapInfos.json'))
  for (let id = 1; id < maps.length && maps.length <= LIMITS.rowsInList + 1; id++) {
    // A map's tiles and events can be megabytes, and are not needed.
    if (maps[id])
      await read(mapFile(id), (map) =>
        isJsonObject(map) ? { encounterList: childOf(map, 'encounterList') } : map,
      )
  }
  return { folder, json, plugins: await textOf(join(root, 'js', 'plugins.js')) }
}
