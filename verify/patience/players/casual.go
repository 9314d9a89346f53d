package players

// Casual returns the human-like player whose tries [Rate] counts, as it plays the try of that number.
func Casual(try int) Player { return checked(humanLike(try).choose) }
