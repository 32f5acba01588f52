import type { ProjectDocument } from '../../project/document'
import { savedMappings } from '../mapping'
import { aboutFile, openTable } from '../open-table'
import { chooseTable } from './choose-table'
import { planImport } from './plan'
import type { ImportChoices, ImportPlan, IncomingFile } from './types'

/** From a file's bytes to the plan for importing it. Every complaint names the file. */
export function planFileImport(
  document: ProjectDocument,
  { name, link, bytes }: IncomingFile,
  choices: ImportChoices,
): ImportPlan {
  const mappings = savedMappings(document).filter(({ file }) => file === link)
  return aboutFile(name, () => {
    const file = openTable(bytes, name, choices.encoding ?? mappings[0]?.encoding)
    const table = chooseTable(file, name.split(/[\\/]/).at(-1) ?? '', mappings, choices)
    return planImport(document, file, table, link, choices)
  })
}
