pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
}

library SafeERC20 {
    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.transfer, (to, value)));
    }
    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.transferFrom, (from, to, value)));
    }
    function _call(address token, bytes memory data) private {
        (bool ok, bytes memory ret) = token.call(data);
        require(ok && (ret.length == 0 ? token.code.length > 0 : abi.decode(ret, (bool))));
    }
}

interface IERC721 {
    function safeTransferFrom(address from, address to, uint256 id) external;
    function transferFrom(address from, address to, uint256 id) external;
}

contract PawnShop {
    using SafeERC20 for IERC20;
    struct Loan { address borrower; address lender; uint256 tokenId; uint128 principal; uint32 aprBps; uint48 since; uint48 due; }
    IERC721 public immutable collection;
    IERC20 public immutable usdt;
    mapping(uint256 => Loan) public loans;
    mapping(address => uint256) public balances;
    mapping(address => uint256) public listingBond;
    mapping(address => uint256[]) public pledges;
    mapping(address => uint256) public lineDebt;
    uint256 public count;
    uint256 public constant FLOOR = 2000e6;
    constructor(IERC721 c, IERC20 u) {
        collection = c;
        usdt = u;
    }
    function _owed(Loan memory l) internal view returns (uint256) {
        return l.principal + uint256(l.principal) * l.aprBps * (block.timestamp - l.since) / 365 days / 1e4;
    }
    function request(uint256 tokenId, uint128 principal, uint32 aprBps) external payable {
        require(msg.value == 0.01 ether);
        listingBond[msg.sender] += msg.value;
        loans[++count] = Loan(msg.sender, address(0), tokenId, principal, aprBps, 0, 0);
        collection.transferFrom(msg.sender, address(this), tokenId);
    }
    function fund(uint256 id) external {
        Loan storage l = loans[id];
        require(l.borrower != address(0) && l.lender == address(0));
        l.lender = msg.sender;
        l.since = uint48(block.timestamp);
        l.due = uint48(block.timestamp + 30 days);
        usdt.safeTransferFrom(msg.sender, l.borrower, l.principal);
    }
    function refinance(uint256 id, uint32 aprBps) external {
        Loan memory l = loans[id];
        require(l.lender != address(0) && aprBps + 50 <= l.aprBps);
        uint256 payoff = _owed(l);
        require(payoff <= type(uint128).max);
        loans[id] = Loan(l.borrower, msg.sender, l.tokenId, uint128(payoff), aprBps, uint48(block.timestamp), l.due);
        usdt.safeTransferFrom(msg.sender, address(this), payoff);
        balances[l.lender] += payoff; // fix: denial-of-service refinance
        usdt.safeTransfer(l.lender, payoff); // bug: denial-of-service refinance
    }
    function repay(uint256 id) external {
        Loan memory l = loans[id];
        require(l.borrower == msg.sender && l.lender != address(0));
        uint256 payoff = _owed(l);
        delete loans[id];
        balances[l.lender] += payoff; // fix: denial-of-service repay
        usdt.safeTransferFrom(msg.sender, address(this), payoff); // fix: denial-of-service repay
        usdt.safeTransferFrom(msg.sender, l.lender, payoff); // bug: denial-of-service repay
        collection.safeTransferFrom(address(this), msg.sender, l.tokenId);
    }
    function withdrawRequest(uint256 id) external {
        Loan memory l = loans[id];
        require(l.borrower == msg.sender && l.lender == address(0));
        listingBond[msg.sender] -= 0.01 ether;
        delete loans[id]; // fix: reentrancy withdrawRequest
        collection.safeTransferFrom(address(this), msg.sender, l.tokenId);
        delete loans[id]; // bug: reentrancy withdrawRequest
        payable(msg.sender).transfer(0.01 ether);
    }
    function pledge(uint256 tokenId) external {
        pledges[msg.sender].push(tokenId);
        collection.transferFrom(msg.sender, address(this), tokenId);
    }
    function drawLine(uint256 amount) external {
        lineDebt[msg.sender] += amount;
        require(lineDebt[msg.sender] <= pledges[msg.sender].length * FLOOR);
        usdt.safeTransfer(msg.sender, amount);
    }
    function releaseAll() external {
        require(lineDebt[msg.sender] == 0);
        uint256[] memory ids = pledges[msg.sender];
        delete pledges[msg.sender]; // fix: reentrancy releaseAll
        for (uint256 i; i < ids.length; i++) {
            collection.safeTransferFrom(address(this), msg.sender, ids[i]);
        }
        delete pledges[msg.sender]; // bug: reentrancy releaseAll
    }
    function foreclose(uint256 id) external {
        Loan memory l = loans[id];
        require(l.lender == msg.sender && block.timestamp > l.due);
        delete loans[id];
        collection.safeTransferFrom(address(this), msg.sender, l.tokenId);
    }
    function cashOut() external {
        uint256 amount = balances[msg.sender];
        balances[msg.sender] = 0;
        usdt.safeTransfer(msg.sender, amount);
    }
}
