/** Decides whether Undo is meant for the text in a box or for the project. */
type TextBox = HTMLInputElement | HTMLTextAreaElement

/** The box last typed in, with the text that it had before. */
let typing: { readonly box: TextBox; readonly before: string } | null = null

export function watchTyping(): void {
  addEventListener('beforeinput', ({ target: box }) => {
    const isBox = box instanceof HTMLInputElement || box instanceof HTMLTextAreaElement
    if (isBox && typing?.box !== box) typing = { box, before: box.value }
  })
  addEventListener('focusin', ({ target }) => target !== typing?.box && endTyping())
}

/** Once typed text has become an edit, it is the project's to undo. */
export function endTyping(): void {
  typing = null
}

/** Undoes or redoes typing in the focused box. False where it has none. */
export function stepTyping(direction: 'undo' | 'redo'): boolean {
  if (typing?.box !== document.activeElement) return false
  if (direction === 'undo' && typing.box.value === typing.before) return false
  return document.execCommand(direction)
}
