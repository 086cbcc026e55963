/**
 * A browser translates a page by swapping each text node for a `<font>`, behind React's back. React then throws when
 * it removes such a node, and updates one unseen. So a swapped node is put back whenever React touches it, and the
 * browser translates it again.
 */
export function surviveTranslation(): void {
  const standIns = new WeakMap<Node, Element>();

  const note = (records: MutationRecord[]): void => {
    for (const { type, target, addedNodes, removedNodes, previousSibling, nextSibling } of records) {
      if (type === 'characterData') putBack(target);
      const [text] = removedNodes;
      const font = [addedNodes[0], previousSibling, nextSibling].find((node) => node?.nodeName === 'FONT');
      if (!(text instanceof Text) || !(font instanceof Element) || isTaken.has(font)) continue;
      isTaken.add(font);
      standIns.set(text, font);
      observer.observe(text, { characterData: true });
    }
  };
  const isTaken = new WeakSet<Element>();
  const observer = new MutationObserver(note);
  observer.observe(document.body, { childList: true, subtree: true });

  function putBack(node: Node): void {
    if (node.parentNode === null) standIns.get(node)?.replaceWith(node);
  }

  /** Whether the node is the parent's child, once it has been put back. */
  function restore(parent: Node, node: Node): boolean {
    if (node.parentNode === parent) return true;
    note(observer.takeRecords());
    putBack(node);
    return node.parentNode === parent;
  }

  const { removeChild, insertBefore } = Node.prototype;
  Node.prototype.removeChild = function <Child extends Node>(this: Node, child: Child): Child {
    if (restore(this, child)) removeChild.call(this, child);
    return child;
  };
  Node.prototype.insertBefore = function <Added extends Node>(this: Node, added: Added, before: Node | null): Added {
    insertBefore.call(this, added, before && restore(this, before) ? before : null);
    return added;
  };
}
