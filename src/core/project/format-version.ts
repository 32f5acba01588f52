import type { ProjectDocument } from './document'

export const CURRENT_FORMAT = 1

/** Why this version must leave the document alone, if it must. */
export function newerFormatMessage({ format }: ProjectDocument): string | undefined {
  if (typeof format === 'object' || !(Number(format) > CURRENT_FORMAT)) return undefined
  return `This project is in format ${format}, and this version of Counterweight reads up to format ${CURRENT_FORMAT}. Update Counterweight to open it. The file has not been changed.`
}

/** The first release kept a project's links among its data. They are read by `storage/links.ts` alone. */
export function withoutLinks(doc: ProjectDocument): ProjectDocument {
  return 'imports' in doc ? Object.fromEntries(Object.entries(doc).filter(([key]) => key !== 'imports')) : doc
}
