import { aboutFile, InputError } from '../../problem'
import { applyChanges } from '../../project/edits'
import { EncodingError } from '../encoding'
import { withMappings, type Mapping } from '../mapping'
import { linkedEncoding } from '../open-linked'
import { openTable } from '../open-table'
import type { TableFile } from '../table'
import { chooseTable } from './choose-table'
import { askForEncoding } from './encoding-question'
import { planImport } from './plan'
import type { ImportChoices, ImportPlan, ImportPreview, IncomingFile, LinkedProject } from './types'
import { jsonExport, planSettings, tableExport, withRowsToCome } from './whole-project'

type TableChoice = Pick<ImportChoices, 'list' | 'sheet'>

/**
 * From a file's bytes to the plan for importing it. Unless one table is asked for, that is every table that is
 * linked already, or all of an exported project. Every complaint names the file.
 */
export function planFileImport(
  project: LinkedProject,
  { name, link, bytes, game }: IncomingFile,
  choices: ImportChoices,
): ImportPlan {
  const linked = project.mappings.filter(({ file }) => file === link)
  return aboutFile(name, () => {
    const encoding = choices.encoding ?? linkedEncoding(bytes, linked[0])
    let file: TableFile
    try {
      file = openTable(bytes, name, encoding, game)
    } catch (error) {
      if (!(error instanceof EncodingError)) throw error
      return askForEncoding(bytes, error, choices.list ?? linked[0]?.list)
    }
    const fileName = name.split(/[\\/]/).at(-1) ?? ''
    const planTable = (before: LinkedProject, own: ImportChoices): ImportPlan => {
      const table = chooseTable(file, fileName, linked, own)
      const renamed = linked.find(
        ({ list, sheet = '' }) => list === table.list && !file.sheetNames.includes(sheet),
      )
      return planImport(before, file, { ...table, saved: table.saved ?? renamed }, link, own)
    }

    const isOneTable = choices.list !== undefined || choices.sheet !== undefined
    // A link to one list of another project must not bring in the rest of it.
    const exported = isOneTable
      ? undefined
      : (tableExport(file) ?? (linked.length === 0 ? jsonExport(file, bytes) : undefined))
    const settings = exported && planSettings(project.document, exported.settings, choices)
    const [first, ...rest] =
      exported?.lists.map((list) => ({ list, sheet: list })) ?? linkedTables(file, linked, choices)
    if (exported?.lists.length === 0) throw new InputError('It is an export of a project that has no rows.')
    let changes = settings?.changes ?? []
    let mappings: readonly Mapping[] = []
    const previews: ImportPreview[] = []
    // An import adds the tiers that its rows name, so those must not seem to be there.
    let toCome =
      exported?.lists.flatMap((list) => (list === 'tiers' ? [] : [[list, exported.rowsOf(list)] as const])) ??
      []
    // What the user says about columns is about the table on show, which is the first.
    const { force, sides } = choices
    for (const own of [
      { ...choices, encoding, ...first },
      ...rest.map((table) => ({ force, sides, encoding, ...table })),
    ]) {
      toCome = toCome.filter(([list]) => list !== own.list)
      const document = withRowsToCome(applyChanges(project.document, changes), toCome)
      const plan = planTable(
        { ...project, document, mappings: withMappings(project.mappings, mappings) },
        own,
      )
      if (previews.length === 0 && plan.preview.refusal) return plan
      if (plan.preview.isBroken) throw new InputError(`${own.list}: ${plan.preview.refusal}`)
      previews.push(plan.preview)
      changes = [...changes, ...plan.changes]
      mappings = [...mappings, ...plan.mappings]
    }
    const all = previews.length > 1 ? joined(previews) : previews[0]
    const preview = {
      ...all,
      changed: [...(settings?.changed ?? []), ...all.changed],
      conflicts: [...(settings?.conflicts ?? []), ...all.conflicts],
    }
    return { preview, changes, mappings }
  })
}

function linkedTables(file: TableFile, linked: readonly Mapping[], asked: TableChoice): TableChoice[] {
  return linked
    .map(({ list, sheet = '' }) => ({ list, sheet }))
    .filter(({ list, sheet }) => list === (asked.list ?? list) && sheet === (asked.sheet ?? sheet))
    .filter(({ sheet }) => file.sheetNames.includes(sheet))
}

/** The first table's view, with what happens to all of them. */
export function joined(previews: readonly ImportPreview[]): ImportPreview {
  const placed = <Note extends { message: string }>(
    notesOf: (preview: ImportPreview) => readonly Note[],
  ): Note[] =>
    previews.flatMap((preview) => {
      const { list, sheet } = preview
      const table = sheet && sheet !== list ? `${sheet} as ${list}` : list
      return notesOf(preview).map((note) => ({ ...note, message: `${table}: ${note.message}` }))
    })
  return {
    ...previews[0],
    tables: previews.flatMap(({ tables }) => tables),
    added: previews.flatMap(({ added }) => added),
    changed: previews.flatMap(({ changed }) => changed),
    // A row is missing only if every table of its list lacks it.
    missing: [...new Set(previews.map(({ list }) => list))].flatMap((list) =>
      previews
        .flatMap((preview) => (preview.list === list ? [preview.missing] : []))
        .reduce((rows, others) => {
          const ids = new Set(others.map(({ id }) => id))
          return rows.filter(({ id }) => ids.has(id))
        }),
    ),
    conflicts: placed(({ conflicts }) => conflicts),
    deleted: placed(({ deleted }) => deleted),
    leftOut: placed(({ leftOut, refusal }) => [...(refusal ? [{ message: refusal }] : []), ...leftOut]),
    doubts: placed(({ doubts }) => doubts),
    hasChanged: previews.some(({ hasChanged }) => hasChanged),
  }
}
