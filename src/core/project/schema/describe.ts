import { z } from 'zod'
import { fieldInfo, type FieldInfo } from './parts'

export interface FieldDescriptor extends FieldInfo {
  readonly key: string
  /** The fields of each entry, for the kinds `rows` and `rowMap`. */
  readonly fields?: readonly FieldDescriptor[]
  /** Its own fields, for the kind `settings`. */
  readonly parts?: readonly FieldDescriptor[]
}

function entryOf(schema: z.core.$ZodType): z.ZodObject | undefined {
  if (schema instanceof z.ZodOptional) return entryOf(schema.unwrap())
  if (schema instanceof z.ZodArray) return entryOf(schema.element)
  if (schema instanceof z.ZodRecord) return entryOf(schema.valueType)
  return schema instanceof z.ZodObject ? schema : undefined
}

export function describeFields(object: z.ZodObject): FieldDescriptor[] {
  return Object.entries<z.ZodType>(object.shape).flatMap(([key, schema]) => {
    const info = fieldInfo.get(schema)
    const entry = entryOf(schema)
    const within = info?.kind === 'settings' ? 'parts' : 'fields'
    return info ? [{ key, ...info, ...(entry && { [within]: describeFields(entry) }) }] : []
  })
}
