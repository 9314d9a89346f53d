package browsertest

import "testing"

func TestThePathShowsWhatTheReaderHasDone(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.resize(390, 700)
	b.open("articles/outs/") // opened, but not read to its end
	b.open("articles/")
	b.see("#path-progress", "Guides read: 0 of 11") // this site has no endgames, and so no guide to them
	b.press("Start: The rules")
	b.await(`$(".guide-end")?.dataset.guide === "articles/rules/" && document.readyState === "complete"`)
	b.run(`$(".guide-end").scrollIntoView()`)
	b.await(`Object.keys(localStorage).some((key) => key.endsWith("read:articles/rules/"))`)

	// The index has opened the log of practice, so it exists.
	b.run(`const opening = indexedDB.open("threebythree:/repo/:practice");
		await new Promise((done) => { opening.onsuccess = done; });
		const transaction = opening.result.transaction("results", "readwrite");
		["solved", "failed"].forEach((outcome, at) => transaction.objectStore("results").put({
			at, day: "2026-12-30", kind: "move", id: "p" + at, outcome, rating: 1500, themes: ["outs"], chosen: true }));
		await new Promise((done) => { transaction.oncomplete = done; });
		opening.result.close();`)
	b.open("articles/")
	b.see("#path-progress", "Guides read: 1 of 11")
	b.see("#path-progress", "Themes practised: 1 of")
	b.see("#path-progress", "Continue: How to play")
	b.see(`[data-practice="outs"]`, "1 of 2 solved")
	b.await(`$$("li[data-done]").map((step) => step.dataset.guide).join() === "articles/rules/"`)
}
