/** Pointing a project's links at a file that was renamed or moved, and forgetting a file. */
import { dirname } from 'node:path'
import { InputError } from '../core/problem'
import { isMapping, linkKey } from '../core/tables/link'
import type { Mapping } from '../core/tables/mapping'
import { gameLinkTo } from './game-link'
import { agreeTo, linkTo } from './linked-files'
import { changeLinks, readLinks, type LinkChange } from './links'
import { updateProject } from './project-file'

/** Saving the project first moves out any links that its file still holds. */
function change(projectFile: string, links: LinkChange): Promise<void> {
  return updateProject(
    projectFile,
    (document) => document,
    () => changeLinks(projectFile, links),
  )
}

export function forgetFile(projectFile: string, link: string): Promise<void> {
  return change(projectFile, (mappings) => mappings.filter(({ file }) => file !== link))
}

async function relinkGame(projectFile: string, link: string, path: string): Promise<string> {
  const found = await gameLinkTo(dirname(projectFile), path)
  await change(projectFile, (all) =>
    all.map((each) => (each.file === link ? { ...each, file: found.link } : each)),
  )
  await agreeTo(dirname(projectFile), found.path)
  return found.link
}

/** Keeps each mapping, and what the file last held. Gives the new link. */
export async function relink(
  projectFile: string,
  link: string,
  path: string,
  sheetsOf: (encoding: string | undefined) => Promise<readonly string[]>,
): Promise<string> {
  const folder = dirname(projectFile)
  const { mappings, game } = await readLinks(projectFile)
  if (game?.file === link) return relinkGame(projectFile, link, path)
  const file = await linkTo(folder, path)
  if (file === null) throw new InputError(`${path} is not a table that a project may change.`)
  const sheets = await sheetsOf(mappings.find((mapping) => mapping.file === link)?.encoding)

  function moved(mapping: Mapping, to: string): Mapping {
    if (mapping.file !== link) return mapping
    const sheet = sheets.length === 1 ? sheets[0] : (mapping.sheet ?? '')
    if (sheets.includes(sheet)) return { ...mapping, file: to, sheet: sheet || undefined }
    const wanted = sheet ? `has no sheet "${sheet}"` : 'holds more than one table'
    throw new InputError(`${path} ${wanted}, so it cannot stand for ${link}.`)
  }

  await change(projectFile, (all) => {
    const next = all.map((each) => (isMapping(each) ? moved(each, file) : each))
    if (new Set(next.map(linkKey)).size === next.length) return next
    throw new InputError(`${path} is linked to the same list already. Forget one of the two files first.`)
  })
  await agreeTo(folder, path)
  return file
}
