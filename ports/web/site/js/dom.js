// Small helpers for the document. Text only ever goes in as text.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(selector, type) {
  const element = document.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page has no ${selector}`);
  return element;
}

export function isDialogOpen() {
  return document.querySelector('dialog[open]') !== null;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {(Node | string)[]} children
 */
export function make(tag, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

/**
 * @param {string} label
 * @param {() => void} onClick
 */
export function makeButton(label, onClick) {
  const button = make('button', label);
  button.addEventListener('click', onClick);
  return button;
}

/** @param {number} bytes */
export function kilobytes(bytes, round = Math.ceil) {
  return `${round(bytes / 1024).toLocaleString('en')} KB`;
}

/**
 * A row of a list of files, which downloads one.
 * @param {string} label
 * @param {number} sizeBytes
 * @param {() => void} onClick
 */
export function makeFileRow(label, sizeBytes, onClick) {
  const button = makeButton(label, onClick);
  button.append(make('small', ` ${kilobytes(sizeBytes)}`));
  return make('li', button);
}

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content) {
  const link = make('a');
  link.download = name;
  link.href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  link.click();
  // Some browsers read the address only once the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {string[]} names as "a, b and c" */
export function allOf(names) {
  return new Intl.ListFormat('en-GB').format(names);
}

/** @param {string[]} names as "a, b or c" */
export function anyOf(names) {
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(names);
}
