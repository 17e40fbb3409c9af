"""What every game shares: the contract, chance, recordings and errors."""
