/** `import FOLDER GAME`, and the game's part of `import FOLDER`. */
import type { Translation } from '../core/games/game'
import { planGameImport } from '../core/games/link/plan-import'
import { translateGame } from '../core/games/rpg-maker/translate'
import { InputError } from '../core/problem'
import type { ProjectDocument } from '../core/project/document'
import { applyChanges } from '../core/project/edits'
import { LISTS } from '../core/project/fields'
import { importCounts, unsettled } from '../core/tables/import/counts'
import type { GameLink } from '../core/tables/link'
import { readGame } from '../storage/game-folder'
import { gameAt, gameLinkTo, isLinkTo } from '../storage/game-link'
import { agreeTo } from '../storage/linked-files'
import { EXIT } from './exit'
import { changeLines, dryRunNote, outcomeJson, saveImport, type ImportOptions } from './import-outcome'
import { printResult, printWarnings } from './output/print'
import { table } from './output/table'
import { printable } from './output/text'

/** A game's import, with nothing saved or printed yet. */
export interface GameStep {
  readonly document: ProjectDocument
  readonly links: readonly GameLink[]
  readonly warnings: readonly string[]
  readonly hasConflicts: boolean
  readonly json: object
  readonly lines: () => string[]
}

export async function importGame(project: string, path: string, options: ImportOptions): Promise<void> {
  const step = await saveImport(project, options, async (document, { game: linked }, folder) => {
    if (linked && !options.force && !(await isLinkTo(folder, linked, path))) {
      throw new InputError(
        `This project is linked to the game in ${linked.file}. If that has moved, use the relink command. Import another game into a project of its own, or replace this one with --force.`,
      )
    }
    const found = await gameLinkTo(folder, path)
    const link: GameLink = { game: 'rpg-maker', rows: [], ...linked, file: found.link }
    const made = await gameStep(document, link, path, options)
    if (!options.dryRun) await agreeTo(folder, found.path)
    return made
  })
  printWarnings(step.warnings)
  if (step.hasConflicts) process.exitCode = EXIT.partlyDone
  printResult(options, step.json, step.lines)
}

export async function gameStep(
  document: ProjectDocument,
  link: GameLink,
  path: string,
  options: ImportOptions,
): Promise<GameStep> {
  const game = translateGame(await readGame(await gameAt(path)))
  const plan = planGameImport(document, game, link.rows, { force: options.force })
  const warnings = [
    ...unsettled([...plan.conflicts, ...plan.deleted]).map(
      ({ message }) => `${message} --force takes the game's.`,
    ),
    ...plan.missing.map(({ name }) => `${name} is no longer in the game, and stays in the project.`),
  ]
  const { engine, title, unmodelled } = game
  return {
    document: applyChanges(document, plan.changes),
    links: [{ ...link, rows: plan.held }],
    warnings,
    hasConflicts: unsettled(plan.conflicts).length > 0,
    json: { engine, title, ...outcomeJson(plan), warnings, unmodelled },
    lines: () => [
      ...(link.rows.length === 0 ? overview(game) : changeLines(plan.changed)),
      `${printable(title) || 'The game'} (${engine}): ${importCounts(plan)}.${dryRunNote(options)}`,
    ],
  }
}

function overview({ lists, unmodelled }: Translation): string[] {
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
  const note = 'A battle that depends on one of these is marked as approximate.'
  return [...counts, '', ...(unmodelled.length > 0 ? [...omissions, '', note] : [])]
}
