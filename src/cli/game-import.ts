/** `import FOLDER GAME`, and the game's part of `import FOLDER`. */
import { dirname } from 'node:path'
import type { Translation } from '../core/games/game'
import { planGameImport, type GameImport } from '../core/games/link/plan-import'
import { translateGame } from '../core/games/rpg-maker/translate'
import { InputError } from '../core/problem'
import type { ProjectDocument } from '../core/project/document'
import { applyChanges } from '../core/project/edits'
import { LISTS } from '../core/project/fields'
import { withLinks, type GameLink } from '../core/tables/link'
import { formatCount } from '../core/wording/numbers'
import { readGame } from '../storage/game-folder'
import { gameAt, gameLinkTo, isLinkTo } from '../storage/game-link'
import { agreeTo } from '../storage/linked-files'
import { changeLinks, readLinks } from '../storage/links'
import { loadData } from '../storage/load'
import { projectFileAt, updateProject } from '../storage/project-file'
import { EXIT } from './exit'
import { changeLines, outcomeJson, unsettled } from './import-outcome'
import { followOrExplain } from './linked-sources'
import { printMessage, printResult, type OutputOptions } from './output/print'
import { table } from './output/table'
import { printable } from './output/text'

interface GameOptions extends OutputOptions {
  readonly force?: boolean
  readonly dryRun?: boolean
}

/** A game's import, with nothing saved or printed yet. */
export interface GameStep {
  readonly document: ProjectDocument
  readonly link: GameLink
  readonly warnings: readonly string[]
  readonly hasConflicts: boolean
  readonly json: object
  readonly lines: () => string[]
}

export async function importGame(project: string, path: string, options: GameOptions): Promise<void> {
  const projectFile = await projectFileAt(project)
  const folder = dirname(projectFile)
  let step!: GameStep

  async function update(document: ProjectDocument): Promise<ProjectDocument> {
    const { game: linked, damaged } = await readLinks(projectFile)
    for (const { message } of damaged) printMessage('warning', printable(message))
    if (linked && !options.force && !(await isLinkTo(folder, linked, path))) {
      throw new InputError(
        `This project is linked to the game in ${linked.file}. If that has moved, use the relink command. Import another game into a project of its own, or replace this one with --force.`,
      )
    }
    const found = await gameLinkTo(folder, path)
    step = await gameStep(
      document,
      { game: 'rpg-maker', rows: [], ...linked, file: found.link },
      path,
      options,
    )
    if (!options.dryRun) await agreeTo(folder, found.path)
    return step.document
  }

  if (options.dryRun) await update((await loadData(project)).document)
  else
    await updateProject(project, update, () => changeLinks(projectFile, (all) => withLinks(all, [step.link])))
  for (const warning of step.warnings) printMessage('warning', printable(warning))
  if (step.hasConflicts) process.exitCode = EXIT.partlyDone
  printResult(options, step.json, step.lines)
}

export async function refreshGame(
  folder: string,
  document: ProjectDocument,
  link: GameLink,
  options: GameOptions,
): Promise<GameStep> {
  return gameStep(document, link, await followOrExplain(folder, link.file), options)
}

async function gameStep(
  document: ProjectDocument,
  link: GameLink,
  path: string,
  options: GameOptions,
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
    link: { ...link, rows: plan.held },
    warnings,
    hasConflicts: unsettled(plan.conflicts).length > 0,
    json: { engine, title, ...outcomeJson(plan), warnings, unmodelled },
    lines: () => [
      ...(link.rows.length === 0 ? overview(game) : changeLines(plan.changed)),
      summaryOf(game, plan, options),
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

function summaryOf({ engine, title }: Translation, plan: GameImport, { dryRun }: GameOptions): string {
  const open = unsettled(plan.conflicts).length
  const counts = [
    `${formatCount(plan.added.length, 'row')} added`,
    `${new Set(plan.changed.map(({ id }) => id)).size} changed`,
    ...(open > 0 ? [`${formatCount(open, 'conflict')} left`] : []),
  ]
  return `${printable(title) || 'The game'} (${engine}): ${counts.join(', ')}.${dryRun ? ' This was a dry run: nothing was saved.' : ''}`
}
