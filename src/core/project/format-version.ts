import type { ProjectDocument } from './document'

/** The first entry turns format 1 into format 2, and so on. Adding one raises the current format. */
const MIGRATIONS: readonly ((doc: ProjectDocument) => ProjectDocument)[] = []

export const CURRENT_FORMAT = MIGRATIONS.length + 1

/** Why this version must leave the document alone, if it must. */
export function newerFormatMessage({ format }: ProjectDocument): string | undefined {
  if (typeof format === 'object' || !(Number(format) > CURRENT_FORMAT)) return undefined
  return `This project is in format ${format}, and this version of Counterweight reads up to format ${CURRENT_FORMAT}. Update Counterweight to open it. The file has not been changed.`
}

/** The first release kept a project's links among its data. They are read by `storage/links.ts` alone. */
export function withoutLinks(doc: ProjectDocument): ProjectDocument {
  return 'imports' in doc ? Object.fromEntries(Object.entries(doc).filter(([key]) => key !== 'imports')) : doc
}

export function migrate(doc: ProjectDocument): ProjectDocument {
  const from = typeof doc.format === 'object' ? 1 : Number(doc.format ?? 1)
  return MIGRATIONS.reduce(
    (older, step, index) => (index + 1 < from ? older : { ...step(older), format: index + 2 }),
    withoutLinks(doc),
  )
}
