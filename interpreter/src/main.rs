fn main() -> std::process::ExitCode {
    cardwright::main()
}
