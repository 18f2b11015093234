import kotlinx.coroutines.*
import kotlinx.coroutines.channels.*
import kotlin.random.Random
import kotlin.random.nextInt

enum class Suit(val symbol: Char) { CLUBS('♣'), HEARTS('♥') }
data class Card(val rank: Int, val suit: Suit) : Comparable<Card> {
    override fun compareTo(other: Card) = ORDER.compare(this, other)
    override fun toString() = "${"23456789TJQKA"[rank - 2]}${suit.symbol}"
    companion object { val ORDER: Comparator<Card> = compareBy(Card::rank, Card::suit) }
}

class Board(val size: Int) {
    private val cells = Array(size) { CharArray(size) { '.' } }
    operator fun get(row: Int, column: Int) = cells.getOrNull(row)?.getOrNull(column)
    operator fun set(row: Int, column: Int, mark: Char) { cells[row][column] = mark }
    val lines get() = cells.map(::String) + (0 until size).map { c -> cells.map { it[c] }.joinToString("") }
    override fun toString() = cells.joinToString("/") { it.concatToString() }
}

fun main() = runBlocking {
    val random = Random(7)
    val deck = Suit.entries.flatMap { suit -> (9..14).map { Card(it, suit) } }.toMutableList().apply { shuffle(random) }
    val dealer = produce { while (deck.isNotEmpty()) send(deck.removeLast()) }
    val hands = listOf("ana", "bo", "cy").associateWith { List(3) { dealer.receive() }.sortedDescending() }
    dealer.cancel()
    hands.forEach { (player, hand) -> println("$player $hand pairs=${hand.groupingBy { it.rank }.eachCount().count { it.value > 1 }} flush=${hand.distinctBy { it.suit }.size == 1}") }
    println(hands.maxBy { (_, hand) -> hand.first() }.key + " " + hands.values.flatten().max() + " " + hands.entries.minOf { it.value.last() })
    val rolls = IntArray(6).also { counts -> repeat(60) { counts[random.nextInt(1..6) - 1]++ } }
    println("${rolls.toList()} ${rolls.indices.maxBy { rolls[it] } + 1} ${rolls.mapIndexed { face, n -> (face + 1) * n }.sum() / 60.0} ${rolls.sortedArray().slice(0..1)}")
    val board = Board(3)
    generateSequence { random.nextInt(3) to random.nextInt(3) }.filter { (r, c) -> board[r, c] == '.' }.take(7)
        .forEachIndexed { turn, (r, c) -> board[r, c] = "XO"[turn % 2] }
    println("$board ${board.lines.find { it.toSet().singleOrNull()?.isLetter() == true }} ${board[5, 0]}")
    val scores = sortedMapOf<String, Int>(String.CASE_INSENSITIVE_ORDER, "bo" to 3, "Ana" to 5)
    scores["BO"] = scores.getOrElse("Bo") { 0 } + 1
    println(scores.asSequence().sortedByDescending { it.value }.mapIndexed { place, (name, score) -> "${place + 1}. $name ($score)" }.joinToString("; "))
}
