// A line under the toolbar says whose view this is, and how to become someone else.

const picker = document.getElementById("viewer-picker");
const line = Object.assign(document.createElement("p"), { id: "who" });
document.getElementById("toolbar").append(line);

function say() {
  const name = picker.selectedOptions[0]?.textContent;
  line.textContent = name ? `You are ${name}. To play someone else, change “Viewing as”.` : "";
}

picker.addEventListener("change", say);
new MutationObserver(say).observe(picker, { childList: true });
