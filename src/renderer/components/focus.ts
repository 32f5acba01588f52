/** Where Tab wraps round in a dialog, the library moves the focus without scrolling to it. */
export function scrollToFocus({ target }: FocusEvent): void {
  if (target instanceof Element && target.matches(':focus-visible'))
    target.scrollIntoView({ block: 'nearest' })
}
