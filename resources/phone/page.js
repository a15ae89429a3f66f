
// Shows the one view that the app gives, and passes on taps and the guest's name.

const MASK_MS = 80;
const LOST_MS = 8000;
const SHOWN_DOWN_MS = 120;
const ANSWER_PATIENCE_MS = 2000;

const byId = (id) => document.getElementById(id);
const given = JSON.parse(byId("given").textContent);

let texts = given.texts;
let view = {};
let online = false;
let offlineSince = performance.now();
let refusal = "";
let places = []; // the players who were left behind at the computer's earlier address
let renaming = false;
let answeredAt = -Infinity; // the form stays away while its answer is on the way
let picked = "";
let offered = "";

const line = new Line((kind, detail) => {
  if (kind === "texts") texts = detail;
  if (kind === "view") [view, online, refusal, places] = [detail, true, "", []];
  if (kind === "refused" && detail !== "connecting") [view, refusal, places] = [{}, detail, []];
  if (kind === "places") [view, refusal, places] = [{}, "", detail];
  if (kind === "offline" && online) [online, offlineSince] = [false, performance.now()];
  show();
});

// Drawing

function setText(id, text = "") {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

function setPicture(image, name) {
  const source = given.pictures[name] || given.pictures.bell;
  if (image.getAttribute("src") !== source) image.src = source;
}

function show() {
  const trouble = refusal || (performance.now() - offlineSince > LOST_MS ? "lost" : "connecting");
  const { classList, style } = document.body;
  document.documentElement.lang = texts.language || "";
  classList.toggle("offline", !online);
  classList.toggle("resting", online && !view.playing);
  classList.toggle("still", online && !view.tappable);
  classList.toggle("telling", online && Boolean(view.headline));
  for (const tone of ["good", "bad"]) classList.toggle(tone, online && view.tone === tone);
  style.setProperty("--own", view.colour || "");
  setText("number", view.number && !view.avatar ? (texts.phone || "").replace("{0}", view.number) : "");
  setText("name", view.name);
  byId("name").classList.toggle("long", byId("name").textContent.length > given.longestName);
  setText("headline", online ? view.headline : "");
  byId("headline").classList.toggle("short", byId("headline").textContent.length <= 4);
  setText("hint", online ? view.detail : texts[trouble]);
  setText("flip-text", texts.flip);
  setPicture(byId("picture"), view.avatar);
  byId("picture").alt = texts.ring || "";
  byId("flip").hidden = !view.flips;
  byId("rename").hidden = !(online && view.may_rename);
  byId("rename").setAttribute("aria-label", texts.rename);
  showForm();
}

function showForm() {
  const [form, field, returning] = [byId("form"), byId("typed"), places.length > 0];
  renaming = renaming && Boolean(view.may_rename);
  const asked = view.asks_name && performance.now() - answeredAt > ANSWER_PATIENCE_MS;
  const open = returning || renaming || Boolean(asked);
  if (open && form.hidden) [field.value, picked] = [view.name || "", view.avatar || ""];
  if (!open && !form.hidden) document.activeElement.blur(); // which puts the keyboard away
  form.hidden = !open;
  byId("table").hidden = open;
  if (!open) return;

  const avatars = new Set([view.avatar, ...(view.free_avatars || [])].filter(Boolean));
  const choices = returning ? places : [...avatars].map((avatar) => [avatar, avatar, ""]);
  if (!choices.some(([value]) => String(value) === picked)) {
    // Guests who scan together start from different pictures, so that few ask for the same one.
    picked = returning || !choices.length ? "" : choices[(view.number - 1) % choices.length][0];
  }
  offer(choices);
  for (const radio of form.querySelectorAll("[type=radio]")) radio.checked = radio.value === picked;
  setText("question", returning ? texts.places : texts.name);
  setText("pick", returning || !choices.length ? "" : texts.picture);
  setText("done", online || returning ? texts.done : texts.connecting);
  setText("newcomer", returning ? texts.newcomer : "");
  field.hidden = returning;
  byId("done").disabled = returning ? !picked : !online;
}

function offer(choices) {
  if (offered === JSON.stringify(choices)) return;
  offered = JSON.stringify(choices);
  byId("choices").textContent = "";
  byId("choices").classList.toggle("few", choices.length <= 8);
  for (const [value, avatar, colour] of choices) {
    const choice = byId("choice").content.cloneNode(true);
    choice.querySelector("input").value = value;
    const image = choice.querySelector("img");
    setPicture(image, avatar);
    image.alt = texts[`avatar ${avatar}`] || avatar;
    image.style.backgroundColor = colour;
    byId("choices").append(choice);
  }
}

// Answers

// iOS has given stamps that lie far behind its clock, or below zero, and old browsers count from
// 1970. A stamp that is not just past would win or lose every race.
function timeOf(event) {
  const now = performance.now();
  return event.timeStamp <= now && now - event.timeStamp <= HOLD_MS ? event.timeStamp : now;
}

function listenTo(control) {
  const button = byId(control);
  let pressedAt = -Infinity;
  let lifting = 0;
  const press = (event) => {
    const at = timeOf(event);
    if (event.cancelable) event.preventDefault();
    if (refusal === "elsewhere") line.retryAt = 0;
    if (!line.wasIn || at - pressedAt < MASK_MS) return;
    pressedAt = at;
    line.tap(control, at); // even if the view says that it does nothing, since a view can be late
    if (!view.tappable) return;
    button.classList.add("down");
    clearTimeout(lifting);
    lifting = setTimeout(() => button.classList.remove("down"), SHOWN_DOWN_MS);
    if (navigator.vibrate) navigator.vibrate(20);
  };
  button.addEventListener("touchstart", press, { passive: false });
  button.addEventListener("mousedown", press);
  // A screen reader clicks with no pointer.
  button.addEventListener("click", (event) => event.detail === 0 && press(event));
  return press;
}

const ring = listenTo("bell");
listenTo("flip");
// Left alone, Space would click the focused button as it comes up, which is 100 ms too late.
for (const kind of ["keydown", "keyup"]) {
  document.addEventListener(kind, (event) => {
    if (event.key !== " " || byId("table").hidden) return;
    event.preventDefault();
    if (kind === "keydown" && !event.repeat) ring(event);
  });
}
for (const kind of ["touchmove", "dblclick", "contextmenu", "selectstart"]) {
  byId("table").addEventListener(kind, (event) => event.preventDefault(), { passive: false });
}
document.addEventListener("gesturestart", (event) => event.preventDefault());
document.addEventListener("visibilitychange", () => (offlineSince = performance.now()));

byId("rename").addEventListener("click", () => {
  renaming = true;
  show();
});
byId("choices").addEventListener("change", (event) => {
  picked = event.target.value;
  show();
});
// The keyboard's own key only puts the keyboard away, since it has been covering the pictures.
byId("typed").addEventListener("keydown", (event) => {
  if (event.key === "Enter" && matchMedia("(pointer: coarse)").matches) {
    event.preventDefault();
    event.target.blur();
  }
});
byId("newcomer").addEventListener("click", () => line.connectAs(0));
byId("form").addEventListener("submit", (event) => {
  event.preventDefault();
  if (places.length) return line.connectAs(Number(picked));
  line.say(["me", byId("typed").value.slice(0, given.longestName), picked]);
  [renaming, answeredAt] = [false, performance.now()];
  show();
});

document.fonts.add(new FontFace("Nunito", `url(${location.pathname}/font)`, { weight: "200 1000", display: "swap" }));
byId("typed").maxLength = given.longestName;
setPicture(byId("card"), "card");
setInterval(show, 500);
show();
line.keepConnected();
