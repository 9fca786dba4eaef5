import { X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./controls";

/** Modal for as long as it is mounted. */
export function Dialog(props: {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close(); // gives the focus back
  }, []);
  return (
    <dialog ref={dialog} class="card" aria-label={props.title} onCancel={props.onClose}>
      <header>
        <h2>{props.title}</h2>
        <IconButton icon={X} label="Close" onClick={props.onClose} />
      </header>
      {props.children}
    </dialog>
  );
}
