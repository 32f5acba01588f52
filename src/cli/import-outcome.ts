/** Saving an import and saying what it did, in the same way for a table and for a game. */
import { dirname } from 'node:path'
import { only } from '../core/collections'
import type { ProjectDocument } from '../core/project/document'
import { valueText } from '../core/tables/cells/write-cell'
import { unsettled } from '../core/tables/import/counts'
import type { FieldChange, ImportOutcome } from '../core/tables/import/types'
import { withLinks, type Link } from '../core/tables/link'
import { changeLinks, readLinks, type SavedLinks } from '../storage/links'
import { loadData } from '../storage/load'
import { projectFileAt, updateProject } from '../storage/project-file'
import { printWarnings, type OutputOptions } from './output/print'
import { table } from './output/table'

export interface ImportOptions extends OutputOptions {
  readonly force?: boolean
  readonly dryRun?: boolean
}

interface Imported {
  readonly document: ProjectDocument
  readonly links: readonly Link[]
}

/** Works an import out from the project as it is on disk, and saves it unless this is a dry run. */
export async function saveImport<Made extends Imported>(
  project: string,
  { dryRun }: ImportOptions,
  make: (before: ProjectDocument, links: SavedLinks, folder: string) => Promise<Made>,
): Promise<Made> {
  const file = await projectFileAt(project)
  let made!: Made
  async function update(before: ProjectDocument): Promise<ProjectDocument> {
    const links = await readLinks(file)
    printWarnings(links.damaged)
    return (made = await make(before, links, dirname(file))).document
  }
  if (dryRun) await update((await loadData(project)).document)
  // The links go last: if they are lost, the next import finds that both sides agree.
  else await updateProject(project, update, () => changeLinks(file, (all) => withLinks(all, made.links)))
  return made
}

export function dryRunNote({ dryRun }: ImportOptions): string {
  return dryRun ? ' This was a dry run: nothing was saved.' : ''
}

export function outcomeJson(outcome: Omit<ImportOutcome, 'leftOut' | 'doubts' | 'refusal'>): object {
  const { added, changed, missing, conflicts, deleted } = outcome
  return {
    added: added.map(({ id }) => id),
    changed: [...new Set(changed.map(({ id }) => id))],
    missing: missing.map(({ id }) => id),
    conflicts: unsettled(conflicts).map(({ list, id, field, before, after }) => ({
      list: list ?? null,
      id,
      field: field ?? null,
      project: before,
      file: after,
    })),
    deleted: unsettled(deleted).map(({ id }) => id),
    changes: changed.map((change) => ({
      list: change.list ?? null,
      ...only(change, 'id', 'field', 'before', 'after'),
    })),
  }
}

export function changeLines(changed: readonly FieldChange[]): string[] {
  const lines = table(changed, [
    { title: 'Changed', cell: ({ name }) => name },
    { title: 'Field', cell: ({ field }) => field },
    { title: 'Before', cell: ({ before }) => valueText(before) },
    { title: 'After', cell: ({ after }) => valueText(after) },
  ])
  return changed.length > 0 ? [...lines, ''] : []
}
