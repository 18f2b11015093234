package java.net

import java.io.InputStream

// A program reaches no network. This is declared so that the labels around such calls are certain.

@AnalysisOnly
external class URL(spec: String) {
    val host: String
    val path: String
    fun openStream(): InputStream
}
