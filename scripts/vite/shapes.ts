import type { Class, ClassPrototype, Program, PropertyPrototype } from 'assemblyscript'
import type { Shapes } from '../../src/core/combat/rules/image.ts'

/** Where the compiler put the fields of each class in a kernel's `shapes.ts`, so that the host can fill them by name. */
export function shapesIn(program: Program): Shapes {
  const shapes: Shapes = {}
  for (const element of program.elementsByName.values()) {
    if (!/\/shapes\/\w+$/.test(element.internalName) || !('instanceMembers' in element)) continue
    const shape = program.resolver.resolveClass(element as ClassPrototype, null)!
    shapes[shape.name] = { size: shape.nextMemoryOffset, fields: fieldsOf(shape) }
  }
  return shapes
}

function fieldsOf({ members }: Class): Shapes[string]['fields'] {
  return Array.from(members?.values() ?? [], (member) => {
    const { name, memoryOffset, type } = (member as PropertyPrototype).instance!
    return { name, offset: memoryOffset, type: type.toString().replace(/[\w~/-]+\/| \| null/g, '') }
  })
}
