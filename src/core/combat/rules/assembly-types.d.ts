/** AssemblyScript's types as the host holds them, so that assembly/battle/shapes.ts describes both sides. */
type i32 = number
type f64 = number
type bool = boolean
type StaticArray<Item> = readonly Item[]
