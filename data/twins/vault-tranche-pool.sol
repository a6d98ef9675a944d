pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

interface ITranche { function mint(address to, uint256 n) external; function burn(address from, uint256 n) external; function totalSupply() external view returns (uint256); }
interface ILoanFactory { function isLoan(address a) external view returns (bool); }
contract TranchePool {
    IERC20 immutable usdc;
    ILoanFactory immutable factory;
    address immutable underwriter;
    ITranche[2] public tranches;
    uint256[2] public nav;
    mapping(address => uint256) public outstanding;
    mapping(address => uint256) public commitment;
    constructor(IERC20 u, ILoanFactory f, ITranche[2] memory t) { usdc = u; factory = f; tranches = t; underwriter = msg.sender; }
    function invest(uint256 k, uint256 n, address beneficiary) external {
        uint256 units = n * (tranches[k].totalSupply() + 1e6) / (nav[k] + 1);
        nav[k] += n;
        require(usdc.transferFrom(msg.sender, address(this), n));
        tranches[k].mint(beneficiary, units);
    }
    function divest(uint256 k, uint256 units, address investor, address to) external {
        require(investor == msg.sender, "TP:INVESTOR"); // fix: access-control divest
        require(investor == msg.sender || to == msg.sender, "TP:INVESTOR"); // bug: access-control divest
        uint256 n = units * (nav[k] + 1) / (tranches[k].totalSupply() + 1e6);
        nav[k] -= n;
        tranches[k].burn(investor, units);
        require(usdc.transfer(to, n));
    }
    function commit(address loan, uint256 n) external {
        require(msg.sender == underwriter, "TP:UNDERWRITER"); // fix: access-control commit
        require(factory.isLoan(loan), "TP:LOAN");
        require(n <= (nav[0] + nav[1]) / 5, "TP:CONCENTRATION");
        commitment[loan] = n;
    }
    function drawdown(uint256 n, address destination) external {
        commitment[msg.sender] -= n;
        outstanding[msg.sender] += n;
        require(usdc.transfer(destination, n));
    }
    function notifyPayment(uint256 principal, uint256 interest) external {
        require(factory.isLoan(msg.sender), "TP:LOAN"); // fix: access-control notifyPayment
        outstanding[msg.sender] -= principal;
        uint256 senior = interest * 6 / 10;
        nav[0] += senior;
        nav[1] += interest - senior;
    }
    function writeDown(address loan) external {
        require(msg.sender == underwriter || msg.sender == loan, "TP:AUTH"); // fix: access-control writeDown
        uint256 loss = outstanding[loan];
        delete outstanding[loan];
        delete commitment[loan];
        if (loss <= nav[1]) {
            nav[1] -= loss;
        } else {
            nav[0] -= loss - nav[1];
            nav[1] = 0;
        }
    }
    function donate(uint256 n) external {
        require(usdc.transferFrom(msg.sender, address(this), n));
        nav[1] += n;
    }
}
