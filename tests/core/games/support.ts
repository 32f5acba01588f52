import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { replayBattle } from '../../../src/core/combat/play/replay'
import { compileBattle } from '../../../src/core/combat/rules/compile/compile'
import { setUpBattle } from '../../../src/core/combat/setup/set-up'
import { translateGame } from '../../../src/core/games/rpg-maker/translate'
import { ROOT } from '../../support/files'
import { resolved } from '../combat/games'

export const HUSK_HARVEST = join(ROOT, 'tests', 'fixtures', 'games', 'husk-harvest')

/** A game's files by name, such as `Skills`, free to change. */
export function databaseAt(game = HUSK_HARVEST) {
  const folder = join(game, 'data')
  const read = (file) => JSON.parse(readFileSync(join(folder, file), 'utf8').replace(/^\uFEFF/, ''))
  return Object.fromEntries(readdirSync(folder).map((file) => [file.replace('.json', ''), read(file)]))
}

export function filesOf(database, plugins = null) {
  const json = new Map(Object.entries(database).map(([name, value]) => [`${name}.json`, value]))
  return { folder: 'data', json, plugins }
}

export const translated = (database, plugins = null) => translateGame(filesOf(database, plugins))

/** Husk Harvest after an edit to its files. */
export function edited(edit, plugins = null) {
  const database = databaseAt()
  edit(database)
  return translated(database, plugins)
}

export const documentOf = ({ rules, lists }) => structuredClone({ rules, ...Object.fromEntries(lists) })
export const rowOf = (game, list, id) => game.lists.get(list).find((row) => row.id === id)

export function setUp(game, theirs = 'troop-1', more = {}) {
  return setUpBattle(resolved(documentOf(game)), { ours: 'starting-party', theirs, ...more })
}

export const eventsOf = (setup, sample = 0) => replayBattle(compileBattle(setup), 0, sample)
