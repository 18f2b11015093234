// A repository tries the network, falls back on its store and wraps both in a result type.
import kotlinx.coroutines.*
import java.io.IOException

sealed class Resource<out T> {
    data class Success<T>(val data: T, val stale: Boolean = false) : Resource<T>()
    data class Error(val message: String) : Resource<Nothing>()
}

data class User(val id: Int, val name: String)

interface UserApi { suspend fun user(id: Int): User }

inline fun <T, R> Resource<T>.map(transform: (T) -> R): Resource<R> = when (this) {
    is Resource.Success -> Resource.Success(transform(data), stale)
    is Resource.Error -> this
}

class UserRepository(private val api: UserApi, private val io: CoroutineDispatcher = Dispatchers.IO) {
    private val store = mutableMapOf<Int, User>()

    suspend fun user(id: Int): Resource<User> = withContext(io) {
        try {
            Resource.Success(api.user(id).also { store[id] = it })
        } catch (e: CancellationException) {
            throw e
        } catch (e: Exception) {
            store[id]?.let { Resource.Success(it, stale = true) } ?: Resource.Error(e.localizedMessage ?: "unknown")
        }
    }
}

class GreetUser(private val repository: UserRepository) {
    suspend operator fun invoke(id: Int) = repository.user(id).map { delay(5); "Hello, ${it.name}" }
}

suspend fun main() {
    var online = true
    val greet = GreetUser(UserRepository(object : UserApi {
        override suspend fun user(id: Int): User {
            delay(30)
            if (!online) throw IOException("offline")
            return User(id, "user$id".replaceFirstChar { it.uppercase() })
        }
    }))
    println(greet(1))
    online = false
    println(greet(1))
    println(greet(2))
}
