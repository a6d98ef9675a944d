pragma solidity ^0.8.20;

interface IPair {
    function sync() external;
}

abstract contract Ownable {
    address private _owner = msg.sender;
    error NotOwner();

    modifier onlyOwner() {
        _checkOwner();
        _;
    }

    function _checkOwner() internal view {
        if (_owner != msg.sender) revert NotOwner();
    }
}

contract EmberToken is Ownable {
    mapping(address => uint256) public balanceOf;
    mapping(address => mapping(address => uint256)) public allowance;
    mapping(address => bool) public _isExcludedFromFee;
    uint256 public totalSupply = 21e24;
    address public uniswapV2Pair;
    address public marketingWallet;
    uint256 public lastBurnTime;

    constructor(address pair, address wallet) {
        uniswapV2Pair = pair;
        marketingWallet = wallet;
        balanceOf[msg.sender] = totalSupply;
    }

    function approve(address spender, uint256 amount) public returns (bool) {
        allowance[msg.sender][spender] = amount;
        return true;
    }

    function transferFrom(address sender, address recipient, uint256 amount) public returns (bool) {
        allowance[sender][msg.sender] -= amount;
        _transfer(sender, recipient, amount);
        return true;
    }

    function _transfer(address from, address to, uint256 amount) private {
        uint256 fee;
        if (to == uniswapV2Pair && !_isExcludedFromFee[from]) {
            fee = amount * 5 / 100;
            _basicTransfer(from, address(this), fee);
        }
        _basicTransfer(from, to, amount - fee);
    }

    function _basicTransfer(address from, address to, uint256 amount) private {
        balanceOf[from] -= amount;
        balanceOf[to] += amount;
    }

    function burnPairTokens(uint256 amount) public onlyOwner { // fix: access-control burnPairTokens
    function burnPairTokens(uint256 amount) public { // bug: access-control burnPairTokens
        require(amount < balanceOf[uniswapV2Pair]);
        _basicTransfer(uniswapV2Pair, address(0xdead), amount);
        IPair(uniswapV2Pair).sync();
    }

    function dailyDeflate() external {
        require(block.timestamp >= lastBurnTime + 1 days);
        lastBurnTime = block.timestamp;
        uint256 amount = balanceOf[uniswapV2Pair] / 2000;
        _basicTransfer(uniswapV2Pair, address(0xdead), amount);
        IPair(uniswapV2Pair).sync();
    }

    function destroy(address account, uint256 amount) external {
        require(account != address(0));
        allowance[account][msg.sender] -= amount; // fix: access-control destroy
        balanceOf[account] -= amount;
        totalSupply -= amount;
    }

    function excludeMultiple(address[] calldata accounts, bool excluded) public onlyOwner { // fix: access-control excludeMultiple
    function excludeMultiple(address[] calldata accounts, bool excluded) public { // bug: access-control excludeMultiple
        for (uint256 i = 0; i < accounts.length; i++) {
            _isExcludedFromFee[accounts[i]] = excluded;
        }
    }

    function setMarketingWallet(address wallet) external {
        require(msg.sender == marketingWallet); // fix: access-control setMarketingWallet
        require(wallet != marketingWallet); // bug: access-control setMarketingWallet
        marketingWallet = wallet;
    }

    function processFees() external {
        uint256 held = balanceOf[address(this)];
        _basicTransfer(address(this), address(0xdead), held / 5);
        _basicTransfer(address(this), marketingWallet, held - held / 5);
    }

    function airdrop(address[] calldata to, uint256 each) external {
        for (uint256 i; i < to.length; i++) {
            _transfer(msg.sender, to[i], each);
        }
    }
}
