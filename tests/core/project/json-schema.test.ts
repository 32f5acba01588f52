import { join } from 'node:path'
import { format, resolveConfig } from 'prettier'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { LIST_NAMES } from '../../../src/core/project/lists'
import { projectSchema } from '../../../src/core/project/schema'
import { fieldInfo } from '../../../src/core/project/schema/parts'
import { examplePath, readJson, ROOT } from '../../support/files'

/** Without these, editors flag the comments and trailing commas that a project may have. */
const EDITOR_KEYS = { allowComments: true, allowTrailingCommas: true }

function markRequired({ zodSchema, jsonSchema }) {
  const required = Object.keys(zodSchema.shape ?? {}).filter(
    (key) => fieldInfo.get(zodSchema.shape[key])?.required,
  )
  if (required.length > 0) jsonSchema.required = required
}

test('the JSON Schema that ships is current (to renew it: npx vitest run json-schema -u)', async () => {
  const filepath = join(ROOT, 'resources/balance.schema.json')
  const schema = z.toJSONSchema(projectSchema, { target: 'draft-7', override: markRequired })
  const text = await format(JSON.stringify({ ...schema, ...EDITOR_KEYS }), {
    ...(await resolveConfig(filepath)),
    filepath,
  })
  await expect(text).toMatchFileSnapshot(filepath)
})

test('it requires no field that a sound party game goes without', () => {
  const { properties } = readJson(ROOT, 'resources', 'balance.schema.json')
  const game = readJson(examplePath('lantern-road'), 'balance.json')
  for (const list of LIST_NAMES)
    for (const row of game[list] ?? [])
      expect(Object.keys(row)).toEqual(expect.arrayContaining(properties[list].items.required))
})
