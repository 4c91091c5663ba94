/**
 * One of the site's own files.
 * @param {string} name
 */
export async function fetchOurs(name) {
  // Checked with the host each time: the module and the firmware must be of one build.
  const response = await fetch(name, { cache: 'no-cache' });
  if (!response.ok) throw new Error(`the host answered ${response.status} for ${name}.`);
  return response;
}
