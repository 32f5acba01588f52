import type { Json, ProjectDocument } from '../../project/document'
import { isListName } from '../../project/fields'
import { entriesOf, isJsonObject } from '../../project/json'

export const SETTINGS_TABLE = 'settings'

/** The name, the rules and all else that is no list, under keys such as `rules.preset`. */
export function settingsOf(document: ProjectDocument): [string, Json][] {
  return entriesOf(document)
    .filter(([key]) => !isListName(key))
    .flatMap(([key, value]): [string, Json][] =>
      isJsonObject(value)
        ? entriesOf(value).map(([inner, leaf]) => [`${key}.${inner}`, leaf])
        : [[key, value]],
    )
}
