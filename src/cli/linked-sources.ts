import { InputError } from '../core/problem'
import type { ReadingChoices } from '../core/tables/import/reading-types'
import type { Mapping } from '../core/tables/mapping'
import { isMissing } from '../storage/files'
import { followLink, NotAgreedError, readSource } from '../storage/linked-files'
import type { LinkedSource } from '../storage/plan-sources'

/** All that a project has imported, or all that feeds one list, in the order in which it was first imported. */
export async function linkedSources(
  folder: string,
  mappings: readonly Mapping[],
  { list, ...reading }: ReadingChoices & { readonly force?: boolean },
  hasGame: boolean,
): Promise<(LinkedSource & { readonly name: string })[]> {
  if (
    Object.entries(reading).some(
      ([key, choice]: [string, unknown]) => key !== 'force' && choice !== undefined,
    )
  )
    throw new InputError('Options that say how a table is read need its file. Name the file too.')
  const links = new Set(
    mappings.flatMap((mapping) => (mapping.list === (list ?? mapping.list) ? mapping.file : [])),
  )
  if (links.size === 0 && !hasGame)
    throw new InputError(
      `Nothing has been imported into ${list ?? 'this project'} yet. Name a file or a folder.`,
    )
  const sources: (LinkedSource & { name: string })[] = []
  for (const link of links) {
    const path = await followOrExplain(folder, link)
    sources.push({ name: link, link, path, bytes: await readSource(path) })
  }
  return sources
}

/** Where a link leads. Its error says the way out. */
export async function followOrExplain(folder: string, link: string): Promise<string> {
  try {
    return await followLink(folder, link)
  } catch (error) {
    if (error instanceof NotAgreedError) error.message += ' If it is yours, import it by name once.'
    else if (error instanceof InputError && isMissing(error))
      error.message += ' If it was renamed, point its link at it with the relink command.'
    throw error
  }
}
