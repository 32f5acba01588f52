/** `import FOLDER GAME`. */
import { planGameImport, type GameImport } from '../core/games/plan-import'
import type { Translation } from '../core/games/game'
import { translateGame } from '../core/games/rpg-maker/translate'
import type { ProjectDocument } from '../core/project/document'
import { applyChanges } from '../core/project/edits'
import { LISTS } from '../core/project/fields'
import { formatCount } from '../core/wording/numbers'
import { readGame } from '../storage/game-folder'
import { loadData } from '../storage/load'
import { updateProject } from '../storage/project-file'
import { EXIT } from './exit'
import { printMessage, printResult, type OutputOptions } from './output/print'
import { table } from './output/table'
import { printable } from './output/text'

interface GameOptions extends OutputOptions {
  readonly force?: boolean
  readonly dryRun?: boolean
}

/** `folder` is the game's data folder. */
export async function importGame(project: string, folder: string, options: GameOptions): Promise<void> {
  const game = translateGame(await readGame(folder))
  let plan!: GameImport
  const update = (document: ProjectDocument): ProjectDocument => {
    plan = planGameImport(document, game, options.force)
    return applyChanges(document, plan.changes)
  }
  if (options.dryRun) update((await loadData(project)).document)
  else await updateProject(project, update)

  const warnings = plan.kept.map(
    ({ list, id }) => `${list} "${id}" differs from the game's, and was kept. --force takes the game's.`,
  )
  for (const warning of warnings) printMessage('warning', printable(warning))
  if (warnings.length > 0) process.exitCode = EXIT.partlyDone
  const ids = (rows: GameImport['added']): string[] => rows.map(({ id }) => id)
  const { engine, title, unmodelled } = game
  const json = { engine, title, added: ids(plan.added), changed: ids(plan.changed), warnings, unmodelled }
  printResult(options, json, () => linesOf(game, plan, options))
}

function linesOf(
  { engine, title, lists, unmodelled }: Translation,
  { added, changed }: GameImport,
  { dryRun }: GameOptions,
): string[] {
  const counts = table(
    [...lists].filter(([, rows]) => rows.length > 0),
    [
      { title: 'List', cell: ([list]) => LISTS[list].label },
      { title: 'Rows', cell: ([, rows]) => String(rows.length) },
    ],
  )
  const omissions = table(unmodelled, [
    { title: 'Row', cell: ({ id }) => id ?? 'rules' },
    { title: 'Name', cell: ({ id, name }) => (id === null ? '' : name) },
    { title: 'Not modelled', cell: ({ reason }) => reason },
  ])
  const summary = `${printable(title) || 'The game'} (${engine}): ${formatCount(added.length, 'row')} added, ${changed.length} changed.`
  return [
    ...counts,
    '',
    ...(unmodelled.length > 0
      ? [...omissions, '', 'A battle that depends on one of these is marked as approximate.']
      : []),
    dryRun ? `${summary} This was a dry run: nothing was saved.` : summary,
  ]
}
