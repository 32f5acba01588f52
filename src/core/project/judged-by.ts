import type { LeadSetting } from '../lead-measures'
import type { ProjectDocument } from './document'
import { entriesOf } from './json'

/** The same game, with its verdicts going by another measure. */
export function judgedBy(document: ProjectDocument, measure: LeadSetting): ProjectDocument {
  return { ...document, verdicts: { ...Object.fromEntries(entriesOf(document.verdicts)), measure } }
}
