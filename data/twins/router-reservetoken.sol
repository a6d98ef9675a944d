pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address) external view returns (uint256);
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
    function approve(address, uint256) external returns (bool);
}
library Root {
    function sqrt(uint256 n) internal pure returns (uint256 r) {
        r = n;
        uint256 g = n / 2 + 1;
        while (g < r) { r = g; g = (n / g + g) / 2; }
    }
}
contract ContinuousShare {
    using Root for uint256;
    IERC20 public immutable reserveToken;
    uint256 public reserve;
    uint256 public totalSupply;
    mapping(address => uint256) public balanceOf;
    mapping(address => mapping(address => uint256)) public allowance;
    constructor(IERC20 r) { reserveToken = r; }
    function _issue(address to, uint256 paid) internal returns (uint256 minted) {
        reserve += paid;
        minted = (reserve * 1e18).sqrt() - totalSupply;
        totalSupply += minted;
        balanceOf[to] += minted;
    }
    function _retire(address from, uint256 n) internal returns (uint256 out) {
        balanceOf[from] -= n;
        totalSupply -= n;
        out = reserve - (totalSupply * totalSupply + 1e18 - 1) / 1e18;
        reserve -= out;
    }
    function approve(address spender, uint256 n) external returns (bool) { allowance[msg.sender][spender] = n; return true; }
    function transfer(address to, uint256 n) external returns (bool) { balanceOf[msg.sender] -= n; balanceOf[to] += n; return true; }
    function invest(uint256 paid, address to, uint256 minMinted) external { // fix: front-running invest
    function invest(uint256 paid, address to) external { // bug: front-running invest
        require(reserveToken.transferFrom(msg.sender, address(this), paid));
        uint256 minted = _issue(to, paid);
        require(minted > 0, "dust");
        require(minted >= minMinted, "price moved"); // fix: front-running invest
    }
    function divest(uint256 n, uint256 minOut) external { // fix: front-running divest
    function divest(uint256 n) external { // bug: front-running divest
        uint256 out = _retire(msg.sender, n);
        require(out >= minOut, "price moved"); // fix: front-running divest
        require(reserveToken.transfer(msg.sender, out));
    }
    function divestFrom(address from, uint256 n, uint256 minOut) external {
        allowance[from][msg.sender] -= n; // fix: access-control divestFrom
        allowance[msg.sender][from] -= n; // bug: access-control divestFrom
        uint256 out = _retire(from, n);
        require(out >= minOut, "price moved");
        require(reserveToken.transfer(msg.sender, out));
    }
    function onTransferReceived(address, address from, uint256 value, bytes calldata data) external returns (bytes4) {
        require(IERC20(msg.sender) == reserveToken, "reserve only"); // fix: access-control onTransferReceived
        require(_issue(from, value) >= abi.decode(data, (uint256)), "price moved");
        return this.onTransferReceived.selector;
    }
}
