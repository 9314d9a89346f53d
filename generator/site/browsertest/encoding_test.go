package browsertest

import (
	"fmt"
	"testing"
)

func TestImportReadsUTF16(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.open("stats/")
	for _, littleEndian := range []bool{true, false} {
		b.run(fmt.Sprintf(`const text = '\ufeff{"format": "threebythree-history", "version": 1, "games": []}';
			const bytes = new DataView(new ArrayBuffer(2 * text.length));
			for (let i = 0; i < text.length; i++) bytes.setUint16(2 * i, text.charCodeAt(i), %t);
			const files = new DataTransfer();
			files.items.add(new File([bytes], "history.json"));
			$("#transfer-status").textContent = "";
			$("#import").files = files.files;
			$("#import").dispatchEvent(new Event("change"));`, littleEndian))
		b.see("#transfer-status", "Read 0 games")
	}
}
