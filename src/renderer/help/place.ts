/** The place in the manual is the part of the URL after `#`, so links and Back are the browser's own. */
import { useEventListener } from '@vueuse/core'
import { computed, nextTick, onMounted, shallowRef, type ComputedRef, type Ref } from 'vue'
import { CONTENTS, PAGES } from './manual'
import type { Page } from './page'

/** The page to show. `pane` is scrolled to the heading asked for or, after Back, to where the reader was. */
export function usePlace(pane: Readonly<Ref<HTMLElement | null>>): ComputedRef<Page> {
  const address = shallowRef(location.hash.slice(1))
  const page = computed(() => PAGES.get(address.value.split('#')[0]) ?? CONTENTS)
  /** By the id of an entry of the history. */
  const scrolled = new Map<string, number>()
  const entry = (): string => navigation.currentEntry?.id ?? ''

  async function arrive(): Promise<void> {
    const before = scrolled.get(entry())
    address.value = decodeURIComponent(location.hash.slice(1))
    document.title = `${page.value.title} – Counterweight Help`
    await nextTick()
    // Pictures push what follows them down as they load.
    await Promise.allSettled(Array.from(document.images, (image) => image.decode()))
    const heading = document.getElementById(address.value.split('#').at(1) ?? '')
    if (heading) heading.tabIndex = -1
    const start = heading ?? pane.value
    start?.focus({ preventScroll: true })
    if (heading && before === undefined) heading.scrollIntoView()
    else pane.value?.scrollTo(0, before ?? 0)
  }

  useEventListener(navigation, 'navigate', () => scrolled.set(entry(), pane.value?.scrollTop ?? 0))
  useEventListener(navigation, 'navigatesuccess', arrive)
  onMounted(arrive)
  return page
}
