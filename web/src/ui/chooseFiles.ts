/** Opens the file chooser. Gives no files if the teacher cancels. */
export function chooseFiles(accept: string, multiple = false): Promise<File[]> {
  // Safari drops the choice unless the input is in the document.
  const input = Object.assign(document.createElement("input"), { type: "file", accept, multiple });
  input.hidden = true;
  document.body.append(input);
  return new Promise((resolve) => {
    const finish = () => {
      resolve([...(input.files ?? [])]);
      input.remove();
    };
    input.addEventListener("change", finish);
    input.addEventListener("cancel", finish);
    input.click();
  });
}
